// The functions of core/ that need a catalogue, given the built-in one.
import * as campaign from '../core/campaign/campaign';
import * as check from '../core/check/check-level';
import * as imports from '../core/formats/import';
import * as kinds from '../core/kinds/kind-of';
import { BUILT_IN_CATALOGUE } from '../core/level/catalogue';

export const checkLevel = (text) => check.checkLevel(text, BUILT_IN_CATALOGUE);
export const checkValue = (value) => check.checkValue(value, BUILT_IN_CATALOGUE);
export const layoutOf = (value) => kinds.layoutOf(value, BUILT_IN_CATALOGUE);
export const readImport = (text, options?) => imports.readImport(text, BUILT_IN_CATALOGUE, options);
export const campaignsOf = (files) =>
  campaign.campaignsOf(files, (file) => check.checkFile(file, BUILT_IN_CATALOGUE));
