import { useEffect, useMemo, useState } from 'react';
import type { Campaign } from '../../core/campaign/campaign';
import { type ExportSource, picturesNeeded } from '../../core/formats/export-project';
import type { ExportFormat } from '../../core/formats/format';
import type { StoredPicture } from '../../core/host/host';
import { PictureFiles } from '../studio/picture-files';
import { useStudio } from '../ui/studio-context';

/** The campaign's project, and the pictures that the export needs. Undefined while they are being read. For an `observer`. */
export function useExportSource(campaign: Campaign, format: ExportFormat): ExportSource | undefined {
  const studio = useStudio();
  const project = studio.project.projects.at(campaign.folder);
  const { changes } = studio.part(PictureFiles);
  const request = useMemo(
    () => ({ paths: picturesNeeded(campaign, format, project), changes }),
    [campaign, format, project, changes],
  );
  const [read, setRead] = useState<{ request: object; files: StoredPicture[] }>();
  useEffect(() => {
    let isWanted = true;
    if (request.paths.length > 0)
      studio.notices.attempt(async () => {
        const files = await studio.host.readPictures(request.paths, true);
        if (isWanted) setRead({ request, files });
      });
    return () => void (isWanted = false);
  }, [studio, request]);
  return useMemo(() => {
    if (request.paths.length > 0 && read?.request !== request) return undefined;
    const files = new Map(read?.files.map((file) => [file.path, file]));
    return { project, lookUp: (path) => files.get(path) };
  }, [project, request, read]);
}
