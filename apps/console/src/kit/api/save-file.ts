/** Hands the browser a file to download. Its address has to outlive the click. */
export function saveFile(fileName: string, content: Blob): void {
  const link = document.createElement('a');
  link.download = fileName;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
