export default function CampaignView({ folder }: { folder: string }): string {
  return folder;
}
