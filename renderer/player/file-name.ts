/** Each part keeps to this many characters, so that the name fits any disk's 255 bytes. */
const LONGEST_PART = 25;

/** Only the letters and digits of each part, so that no title or name can make a path, a device or another extension. */
export function runsFileName(title: string, tester: string): string {
  const parts = [title, tester].flatMap((part) => {
    const words = part.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    return Array.from(words.join('-')).slice(0, LONGEST_PART).join('').replace(/-$/, '');
  });
  return `${parts[0] || 'campaign'}-${parts[1] || 'tester'}.runs.json`;
}
