/// <reference types="vite/client" />

interface ClientFiles {
  script: string;
  imports: string[];
  styles: string[];
  font: string;
}

/** The browser builds' files, which the build passes to the server's bundle. */
declare const CLIENT_FILES: Record<'main' | 'launch', ClientFiles>;
