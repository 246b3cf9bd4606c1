/** The one fact we need from a JPEG's tags. The browser itself applies the rotation tag when it decodes. */

const [APP1, START_OF_SCAN, EXIF] = [0xffe1, 0xffda, 0x45786966];
const [EXIF_DIRECTORY, FOCAL_LENGTH_35MM] = [0x8769, 0xa405];

/** The focal length on 35 mm film, or undefined if the file does not say. */
export async function taggedLens(file: Blob): Promise<number | undefined> {
  const bytes = new DataView(await file.slice(0, 1 << 18).arrayBuffer());
  try {
    for (let at = 2; bytes.getUint16(at) !== START_OF_SCAN; at += 2 + bytes.getUint16(at + 2)) {
      if (bytes.getUint16(at) === APP1 && bytes.getUint32(at + 4) === EXIF) {
        return lensIn(new DataView(bytes.buffer, at + 10)) || undefined;
      }
    }
  } catch (error) {
    // Running off the end means another format, or broken tags; the picture may still be good.
    if (!(error instanceof RangeError)) throw error;
  }
  return undefined;
}

function lensIn(tiff: DataView): number | undefined {
  const little = tiff.getUint8(0) === "I".charCodeAt(0);
  const valueOfTag = (directory: number, tag: number) =>
    Array.from({ length: tiff.getUint16(directory, little) }, (_, n) => directory + 2 + 12 * n + 8).find(
      (value) => tiff.getUint16(value - 8, little) === tag,
    );
  const pointer = valueOfTag(tiff.getUint32(4, little), EXIF_DIRECTORY);
  const value = pointer && valueOfTag(tiff.getUint32(pointer, little), FOCAL_LENGTH_35MM);
  return value && tiff.getUint16(value, little);
}
