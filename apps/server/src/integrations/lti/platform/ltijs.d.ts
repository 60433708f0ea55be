// ltijs ships no types. These are the two parts of it that the adapter uses.

declare module 'ltijs/dist/Utils/Keyset.js' {
  const Keyset: {
    build(store: { Get(): { kid: string; key: string }[] }): Promise<{ keys: object[] }>;
  };
  export default Keyset;
}

declare module 'ltijs/dist/Provider/Services/DeepLinking.js' {
  interface Platform {
    platformActive(): boolean;
    platformClientId(): string;
    platformPrivateKey(): string;
    platformKid(): string;
  }
  export default class DeepLinking {
    constructor(getPlatform: () => Platform);
    createDeepLinkingMessage(
      launch: {
        iss: string;
        deploymentId: string;
        platformContext: { deepLinkingSettings: object };
      },
      items: object[],
    ): Promise<string>;
  }
}
