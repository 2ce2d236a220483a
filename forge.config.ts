// Makers and plugins are given by name, so that this file can be read on a Node too old for Forge itself.
import { FuseV1Options, FuseVersion } from '@electron/fuses';
import type { ForgeConfig } from '@electron-forge/shared-types';

/** The app's libraries are bundled into dist/, so node_modules stays out. */
const FOLDERS = /^(|\/dist|\/dist\/icons|\/schemas)$/;
const CONTENT =
  /^\/(package\.json$|dist\/icons\/icon\.png$|schemas\/[^/]+\.schema\.json$|(dist\/electron|dist\/renderer|sample-levels)(\/|$))/;

export default {
  packagerConfig: {
    asar: true,
    appBundleId: 'app.parlour.studio',
    appCategoryType: 'public.app-category.developer-tools',
    // Debian's package looks for a program under the package's own name.
    executableName: process.platform === 'linux' ? 'parlour' : undefined,
    icon: 'dist/icons/icon',
    ignore: (path: string) => !FOLDERS.test(path) && !CONTENT.test(path),
    // The packager signs as its last step. Without this the fuses plugin signs, before the packager has renamed the app
    // and rewritten its Info.plist, and Apple silicon calls a download with a broken signature "damaged".
    osxSign: {
      identity: '-',
      identityValidation: false,
      continueOnError: false,
      preAutoEntitlements: false,
      preEmbedProvisioningProfile: false,
      // An ad hoc signature names no team, so the hardened runtime would refuse the app's own frameworks.
      optionsForFile: () => ({ hardenedRuntime: false, timestamp: 'none' }),
    },
    prune: false,
    // For packaging without a network: a folder that holds Electron's release zip.
    electronZipDir: process.env.PARLOUR_ELECTRON_ZIP_DIR,
    // Lets a folder be dropped on the Dock icon, and be listed there as a recent one.
    extendInfo: {
      CFBundleDocumentTypes: [
        { CFBundleTypeRole: 'Editor', LSHandlerRank: 'Alternate', LSItemContentTypes: ['public.folder'] },
      ],
    },
  },
  makers: [
    { name: '@electron-forge/maker-zip', platforms: ['darwin', 'linux'], config: {} },
    { name: '@electron-forge/maker-squirrel', config: { setupIcon: 'dist/icons/icon.ico' } },
    {
      name: '@electron-forge/maker-deb',
      config: {
        options: { icon: 'dist/icons/icon.png', categories: ['Development'], genericName: 'Level editor' },
      },
    },
  ],
  plugins: [
    {
      name: '@electron-forge/plugin-fuses',
      config: {
        version: FuseVersion.V1,
        [FuseV1Options.RunAsNode]: false,
        [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: false,
        [FuseV1Options.EnableNodeCliInspectArguments]: false,
        [FuseV1Options.GrantFileProtocolExtraPrivileges]: false,
        [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: true,
        [FuseV1Options.OnlyLoadAppFromAsar]: true,
        // The studio has no cookies, and this would only make macOS ask for the keychain.
        [FuseV1Options.EnableCookieEncryption]: false,
      },
    },
  ],
} satisfies ForgeConfig;
