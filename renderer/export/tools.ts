import type { ExportTools } from '../../core/formats/export';
import { PAGE_TEMPLATE_FILE } from '../../core/formats/page-data';
import { decodePicture } from '../ui/pictures';
import { paint } from './paint';

/** Both hosts serve it beside the studio. */
async function pageTemplate(): Promise<string> {
  const response = await fetch(PAGE_TEMPLATE_FILE);
  if (!response.ok) throw new Error("Cannot read the page's template. Install Parlour again.");
  return response.text();
}

export const EXPORT_TOOLS: ExportTools = { paint, decode: decodePicture, pageTemplate };
