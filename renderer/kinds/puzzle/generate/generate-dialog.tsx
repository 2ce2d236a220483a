// "New level from a solution": a program or some concepts, and the gallery of levels for them.
import { observer } from 'mobx-react-lite';
import { type ReactElement, useState } from 'react';
import { fewestBlocksFor } from '../../../../core/kinds/puzzle/generate/invent';
import { plainBlocks } from '../../../../core/kinds/puzzle/generate/read-program';
import { asPuzzle } from '../../../../core/kinds/puzzle/kind';
import { MOST } from '../../../../core/kinds/puzzle/program';
import type { Teachable } from '../../../../core/kinds/puzzle/teachable';
import type { Size } from '../../../../core/level/grid';
import type { Action, Program, Puzzle } from '../../../../core/level/level';
import { LIMITS } from '../../../../core/limits';
import { capitalised, counted } from '../../../../core/wording';
import { useCampaignChoice } from '../../../files/campaign-choice';
import type { Studio } from '../../../studio/studio';
import { NumberField } from '../../../ui/checked-input';
import { Checkbox, Select } from '../../../ui/choices';
import { Dialog, showDialog } from '../../../ui/dialog';
import { useStatus } from '../../../ui/use-status';
import { PuzzlePlaytest } from '../playtest/puzzle-playtest';
import { ACTION_NAMES } from '../words';
import { GalleryView, ProgramBox } from './gallery-view';
import { useGallery, type Wish } from './use-gallery';

/** A program of the puzzle that was on show when the dialog opened. */
interface Offer {
  label: string;
  program: Program;
  palette: readonly Action[];
}

const CONCEPTS: readonly Teachable[] = [
  'turn-left',
  'turn-right',
  'for',
  'while',
  'if',
  'else',
  'switch',
  'nesting',
];
const HAZARDS = [
  ['ice', 'Ice that par needs'],
  ['trap', 'A trap that matters'],
] as const;
const FROM_CONCEPTS = -1;

/** The program in the block editor comes first while that is on show. */
function offersIn({ tabs: { active } }: Studio): Offer[] {
  const level = asPuzzle(active?.document.checked.level);
  if (!active || !level) return [];
  const playtest = active.part(PuzzlePlaytest);
  const stored = level.optimalSolution?.length ? level.optimalSolution : undefined;
  const solution = { label: 'This level’s solution', blocks: stored ?? active.bestWin?.solution ?? [] };
  const own = { label: 'My program', blocks: playtest.ownProgram };
  return (playtest.source === 'own' ? [own, solution] : [solution, own])
    .filter(({ blocks }) => blocks.length > 0)
    .map(({ label, blocks }) => ({
      label,
      program: plainBlocks(blocks as Program),
      palette: level.allowedActions,
    }));
}

function toggled<Item>(list: readonly Item[], item: Item, isOn: boolean): Item[] {
  return [...list.filter((other) => other !== item), ...(isOn ? [item] : [])];
}

function SizeFields({
  size,
  onChange,
}: {
  size: Size | undefined;
  onChange: (size?: Size) => void;
}): ReactElement {
  const field = (side: 'width' | 'height', given: Size): ReactElement => (
    <NumberField
      label={capitalised(side)}
      value={given[side]}
      required
      schema={{ type: 'integer', minimum: 1, maximum: LIMITS.mapSide }}
      onCommit={(value) => onChange({ ...given, [side]: value })}
    />
  );
  return (
    <span className="row">
      <Checkbox
        checked={size !== undefined}
        onChange={(isOn) => onChange(isOn ? { width: 7, height: 7 } : undefined)}
      >
        A set size
      </Checkbox>
      {size && (
        <>
          {field('width', size)} × {field('height', size)}
        </>
      )}
    </span>
  );
}

const detailOf = ({ optimalIterations = 0, width, height }: Puzzle): string =>
  `${counted(optimalIterations, 'cycle')}, ${width} × ${height}`;

type Props = { offers: readonly Offer[]; startFolder: string; close: () => void };

const GenerateDialog = observer(function GenerateDialog({ offers, startFolder, close }: Props) {
  const [chosen, setChosen] = useState(offers.length > 0 ? 0 : FROM_CONCEPTS);
  const [teaches, setTeaches] = useState<Teachable[]>(['while', 'if']);
  const [blocks, setBlocks] = useState(6);
  const [hazards, setHazards] = useState<('ice' | 'trap')[]>([]);
  const [keepsPalette, setKeepsPalette] = useState(false);
  const [size, setSize] = useState<Size>();
  const [status, start] = useStatus();
  const campaign = useCampaignChoice(startFolder);
  const offer = offers[chosen];
  const wish: Wish = offer
    ? { source: { program: offer.program }, palette: keepsPalette ? offer.palette : [], hazards, size }
    : { source: { teaches, blocks }, hazards, size };
  const [gallery, askForOthers] = useGallery(wish, startFolder);
  const { picks } = gallery;
  const teach = (concept: Teachable, isOn: boolean): void => {
    const wanted = CONCEPTS.filter((one) => toggled(teaches, concept, isOn).includes(one));
    setTeaches(wanted);
    setBlocks(Math.max(blocks, fewestBlocksFor(wanted)));
  };
  const add = async (): Promise<void> => {
    if (campaign.fault) throw new Error(capitalised(`${campaign.fault}.`));
    await gallery.addTo(campaign.folder);
    close();
  };
  const canAdd = picks.length > 0 && !status.busy;

  return (
    <Dialog
      title="New level from a solution"
      wide
      onCancel={() => status.busy ?? close()}
      onSubmit={() => canAdd && start('Writing…', add)}
      cancel="Cancel"
      submit={picks.length > 1 ? `Add ${picks.length} levels` : 'Add the level'}
      canSubmit={canAdd}
      status={status}
    >
      <div className="row wrap generate-options">
        <label className="row">
          Par is
          <Select
            value={chosen}
            onChange={setChosen}
            options={[
              ...offers.map(({ label }, index) => [index, label] as const),
              [FROM_CONCEPTS, 'Any program with…'],
            ]}
          />
        </label>
        {offer ? (
          <Checkbox checked={keepsPalette} onChange={setKeepsPalette}>
            Offer all of this level’s blocks
          </Checkbox>
        ) : (
          <>
            <label className="row" title="The start counts as one.">
              <NumberField
                label="Blocks"
                value={blocks}
                required
                schema={{ type: 'integer', minimum: 2, maximum: MOST.actions }}
                onCommit={(value) => setBlocks(value ?? blocks)}
              />
              blocks
            </label>
            <div className="row wrap" role="group" aria-label="Concepts that par must need">
              {CONCEPTS.map((concept) => (
                <Checkbox
                  key={concept}
                  checked={teaches.includes(concept)}
                  onChange={(isOn) => teach(concept, isOn)}
                >
                  {concept in ACTION_NAMES ? ACTION_NAMES[concept as Action] : capitalised(concept)}
                </Checkbox>
              ))}
            </div>
          </>
        )}
      </div>
      {offer && <ProgramBox label="Par" program={offer.program} />}
      <div className="row wrap generate-options">
        {HAZARDS.map(([hazard, label]) => (
          <Checkbox
            key={hazard}
            checked={hazards.includes(hazard)}
            onChange={(isOn) => setHazards(toggled(hazards, hazard, isOn))}
          >
            {label}
          </Checkbox>
        ))}
        <SizeFields size={size} onChange={setSize} />
        <div className="row wrap generate-campaign">{campaign.fields}</div>
      </div>
      <GalleryView gallery={gallery} detailOf={detailOf} onOthers={askForOthers} />
    </Dialog>
  );
});

export function showGenerateDialog(studio: Studio, folder: string): Promise<void> {
  const offers = offersIn(studio);
  return showDialog(studio, (close) => <GenerateDialog offers={offers} startFolder={folder} close={close} />);
}
