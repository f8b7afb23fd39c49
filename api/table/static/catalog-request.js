// Asks the server for the catalogs. A replay that is saved as a file has a stand-in for this module.

/** Those of the first language among the `wishes` that the table has. */
export async function catalogsFor(wishes) {
  const address = new URL("catalog.json", import.meta.url);
  address.searchParams.set("wishes", wishes);
  return (await fetch(address)).json();
}
