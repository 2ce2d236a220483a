// Questions are plain data, so that the window can show them and a test in Node can answer them.
import { makeState } from './observable';

export interface SolutionSummary {
  title: string;
  counts: string;
  lines: readonly string[];
}

export interface Question<Choice extends string = string> {
  title: string;
  paragraphs?: string[];
  /** Two texts to compare, solutions side by side, or a list of files, to show with the paragraphs. */
  diff?: { before: string; after: string };
  /** The answer gives up one of the two texts, so the diff leaves out nothing that a search could not find again. */
  isConflict?: boolean;
  solutions?: SolutionSummary[];
  files?: readonly (string | { path: string; note: string })[];
  /** Each choice's label. The last is the default. */
  choices: Record<Choice, string>;
  /** No choice takes the focus, for a question that may open under the fingers, as when a field is left. */
  hasNoDefault?: boolean;
  /** The label of the button that answers nothing. */
  cancel?: string;
}

export interface OpenQuestion extends Question {
  id: number;
  /** It waits in a banner, which takes no focus, until the designer turns to it. */
  isWaiting: boolean;
  answer: (choice?: string) => void;
}

/** Resolves with the choice, or with nothing if the question is cancelled. */
export type Ask = <Choice extends string>(question: Question<Choice>) => Promise<Choice | undefined>;

export class Questions {
  /** Oldest first. */
  open: readonly OpenQuestion[] = [];
  private lastId = 0;
  private inputs = 0;

  constructor() {
    makeState(this);
  }

  /** The window calls it for each key and click outside a dialog. */
  noteInput(): void {
    this.inputs++;
  }

  /** An `ask` for work that begins now and takes a while. If the designer has gone on to something else, the question waits. */
  askLater(): Ask {
    const { inputs } = this;
    return (question) => this.ask(question, this.inputs !== inputs);
  }

  /** Shows the questions that are waiting, or only the one given. */
  bringForward(only?: OpenQuestion): void {
    this.open = this.open.map((each) =>
      each.isWaiting && (only ?? each) === each ? { ...each, isWaiting: false } : each,
    );
  }

  /** Only for a question that comes straight from what the designer has just done. */
  ask<Choice extends string>(question: Question<Choice>, isWaiting = false): Promise<Choice | undefined> {
    const id = ++this.lastId;
    return new Promise((resolve) => {
      const answer = (choice?: string): void => {
        this.close(id);
        resolve(choice as Choice | undefined);
      };
      this.open = [...this.open, { ...question, id, isWaiting, answer }];
    });
  }

  private close(id: number): void {
    this.open = this.open.filter((question) => question.id !== id);
  }
}
