// The functions of core/ that need a catalogue, given the built-in one.
import * as campaign from '../core/campaign/campaign';
import * as check from '../core/check/check-level';
import { readBundleFile } from '../core/formats/bundle-file';
import { isLevelText } from '../core/formats/import';
import { parseJson } from '../core/json/parse';
import * as kinds from '../core/kinds/kind-of';
import { BUILT_IN_CATALOGUE } from '../core/level/catalogue';
import { readWhole } from './read-whole';

export const checkLevel = (text) => check.checkLevel(text, BUILT_IN_CATALOGUE);
export const checkValue = (value) => check.checkValue(value, BUILT_IN_CATALOGUE);
export const layoutOf = (value) => kinds.layoutOf(value, BUILT_IN_CATALOGUE);
export const campaignsOf = (files) =>
  campaign.campaignsOf(files, (file) => check.checkFile(file, BUILT_IN_CATALOGUE));

export function bytesOf(text) {
  const bytes = Buffer.from(text);
  return { size: bytes.length, read: (start, end) => bytes.subarray(start, end) };
}

/** As the hosts read a file, but a bundle's levels come as values too. */
export function readImport(text, options = {}) {
  const imported = readBundleFile(bytesOf(text), options) ?? readWhole(text, BUILT_IN_CATALOGUE, options);
  const valueOf = (level) => (isLevelText(level) ? parseJson(level.text).value : level);
  return { ...imported, levels: imported.levels.map(valueOf) };
}
