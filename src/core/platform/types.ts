/** What this system tells the Foundry types about itself. */
declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface SettingConfig {
    "four-kingdoms.game": string;
    "four-kingdoms.contentLanguage": string;
    "four-kingdoms.confirmResults": boolean;
    "four-kingdoms.dataFormat": number;
    "four-kingdoms.migratingTo": number;
    "four-kingdoms.unlockedPack": string;
  }

  namespace Hooks {
    interface HookConfig {
      /** Foundry has called it since v13, though only the v14 types list it. */
      moveToken: (token: TokenDocument, movement: TokenDocument.MovementOperation) => void;
    }
  }

  interface FlagConfig {
    User: { "four-kingdoms": { writer: string; draft: string } };
    Combatant: { "four-kingdoms": { side: string } };
  }
}

export type {};
