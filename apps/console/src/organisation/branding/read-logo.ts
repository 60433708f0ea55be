import { LOGO_LIMITS } from '@cybershield/core';
import { CyberShieldError } from '@cybershield/sdk';

const refusal = (message: string) =>
  new CyberShieldError({ code: 'LOGO_INVALID', status: 400, message });

const base64Of = (dataUrl: string) => dataUrl.slice(dataUrl.indexOf(',') + 1);

const dataUrlOf = (content: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(refusal('That file could not be read.'));
    reader.readAsDataURL(content);
  });

/** A file, and a PNG of it for e-mails and PDFs. Drawn as an image, an SVG runs no script. */
export async function readLogo(chosen: File) {
  const { bytes, printWidth, printHeight } = LOGO_LIMITS;
  if (chosen.size > bytes)
    throw refusal(`That file is too large. The limit is ${bytes / 1024} kB.`);
  // A browser tells PNG from JPEG by itself, whatever the file is called.
  const isMarkup = (await chosen.text()).trimStart().startsWith('<');
  const image = new Image();
  image.src = await dataUrlOf(
    new Blob([chosen], { type: isMarkup ? 'image/svg+xml' : 'image/png' }),
  );

  const canvas = document.createElement('canvas');
  try {
    await image.decode();
    // An SVG may have no size of its own.
    const [width, height] = [image.naturalWidth || 300, image.naturalHeight || 150];
    const scale = Math.min(printWidth / width, printHeight / height);
    canvas.width = Math.max(1, Math.round(width * scale));
    canvas.height = Math.max(1, Math.round(height * scale));
    const context = canvas.getContext('2d');
    if (context) context.imageSmoothingQuality = 'high';
    context?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return { file: base64Of(image.src), print: base64Of(canvas.toDataURL()) };
  } catch {
    throw refusal('That file is not a PNG, JPEG or SVG image, or it is damaged.');
  }
}
