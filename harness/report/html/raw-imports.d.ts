/** The build and the tests both read such a file as text. */
declare module '*?raw' {
  const text: string;
  export default text;
}
