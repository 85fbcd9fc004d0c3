/** Returns whether the text was copied. Over plain HTTP a page has no clipboard, and can only copy what is selected. */
export function copyText(text: string, copySelected: () => boolean): Promise<boolean> {
  return (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(() => true, copySelected);
}
