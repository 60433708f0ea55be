import type { jsPDF } from 'jspdf';

/** The part of jspdf's plug-in interface that its types leave out. */
type PluginInterface = {
  newObject(): number;
  write(content: string): void;
  putStream(options: {
    data: string;
    objectId: number;
    additionalKeyValues: { key: string; value: string | number }[];
  }): void;
};

/** Writes what jspdf has no method for. Objects can be added only during `putResources`. */
export function pdfObjects(doc: jsPDF) {
  const internal = doc.internal as jsPDF['internal'] & PluginInterface;
  return {
    write: (content: string) => internal.write(content),

    dictionary(entries: string): string {
      const objectId = internal.newObject();
      internal.write(`<< ${entries} >>\nendobj`);
      return `${objectId} 0 R`;
    },

    stream(content: string | Uint8Array, entries: Record<string, string | number> = {}): string {
      const objectId = internal.newObject();
      internal.putStream({
        data: typeof content === 'string' ? content : Buffer.from(content).toString('latin1'),
        objectId,
        additionalKeyValues: Object.entries(entries).map(([key, value]) => ({ key, value })),
      });
      internal.write('endobj');
      return `${objectId} 0 R`;
    },
  };
}

export type PdfObjects = ReturnType<typeof pdfObjects>;
