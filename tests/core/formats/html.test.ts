import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { html } from '../../../core/formats/html';
import { PAGE_TEMPLATE_FILE } from '../../../core/formats/page-data';
import { kindOf } from '../../../core/kinds/kind-of';
import { ROOT } from '../../folders';
import { dataIn } from '../../renderer/player/driver';
import { corridor, exported, SAMPLES } from './campaigns';

const TEMPLATE = readFileSync(join(ROOT, 'dist/renderer', PAGE_TEMPLATE_FILE), 'utf8');
const pageOf = (files) => exported('html', files)['course.html'].fill(TEMPLATE);

test.each(SAMPLES)(
  '$name is under 1 MB, has no solutions, and plays as it was authored',
  ({ files, levels }) => {
    const page = pageOf(files);
    expect(Buffer.byteLength(page)).toBeLessThan(1e6);
    expect(html.caution([{ content: page }])).toBeUndefined();
    for (const [index, { level, playHash }] of dataIn(page).levels.entries()) {
      const authored = levels[index];
      expect(level).toEqual({ ...authored, optimalSolution: undefined });
      expect(playHash).toBe(kindOf(authored).runs.playHash(authored));
    }
  },
);

test("titles stay text, and the designer's own keys stay at home", () => {
  const title = { en: '</script></title><!--<script>$&$`\u2028<!--campaign-->' };
  const page = pageOf({
    'campaign.json': { title },
    'Level1.json': corridor('1', { title, spoiler: 'go east' }),
  });
  const { document } = parseHTML(page);
  expect(document.querySelectorAll('script')).toHaveLength(2);
  expect(JSON.parse(document.getElementById('campaign').textContent).title).toEqual(title);
  expect(page).not.toContain('go east');
});

test('the page forbids every connection, and carries the licences of its libraries', () => {
  const { document } = parseHTML(TEMPLATE);
  const policy = document.querySelector('[http-equiv]').getAttribute('content');
  expect(policy).toMatch(
    /^default-src 'none'; script-src 'sha256-[^ ]+'; style-src 'unsafe-inline'; img-src data:;/,
  );
  for (const name of [
    'Parlour',
    'react-dom',
    'mobx',
    '@dnd-kit/core',
    'lucide-react',
    'Permission is hereby',
  ])
    expect(document.getElementById('licences').textContent).toContain(name);
});

test('a page past 1 MB comes with a warning of its size', () => {
  expect(html.caution([{ content: 'é'.repeat(610_000) }])).toContain('past 1 MB, to 1.3 MB');
});
