// What a replay that was saved as a file holds, besides the page's code.

/** The bytes that are packed in an element of the page, as a Response. */
export function unpacked(id) {
  const bytes = Uint8Array.from(atob(document.getElementById(id).text), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

export const contents = await unpacked("contents").json();
