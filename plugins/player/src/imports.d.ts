/** Templates and shaders are bundled as text. */
declare module "*.html" {
  const text: string;
  export default text;
}
declare module "*.glsl" {
  const text: string;
  export default text;
}
declare module "*.css";
declare module "*.css?inline" {
  const text: string;
  export default text;
}
declare module "*.xml" {
  const text: string;
  export default text;
}
