import { plot } from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { ReportedCampaign } from '../core/difficulty/report-csv';
import { htmlReport, type RunsAndSeed } from '../core/difficulty/report-html';

/** The report, with its charts drawn in a DOM of its own, since Node has none. */
export function htmlPage(campaigns: readonly ReportedCampaign[], playtest: RunsAndSeed): string {
  const { document } = parseHTML('<!doctype html><html><body></body></html>');
  return htmlReport(campaigns, playtest, (chart) => plot({ ...chart, document }).outerHTML);
}
