// Files on their way to the routes.

/** Bytes. In base64 they just fit the server's limit on a request. */
export const LARGEST_UPLOAD = 2_900_000;

/** A file's `name`, and its `content` in base64. */
export function upload(file, largest = LARGEST_UPLOAD) {
  return new Promise((resolve, reject) => {
    if (file.size > largest)
      throw new Error(`${file.name} has more than ${largest.toLocaleString("en")} bytes, which is the limit`);
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: reader.result.replace(/^data:[^,]*,?/, "") });
    reader.onerror = () => reject(new Error(`${file.name} could not be read`));
    reader.readAsDataURL(file);
  });
}
