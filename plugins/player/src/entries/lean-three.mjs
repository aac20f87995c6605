// Leaves out the parts of three.js that the stage never reaches.
//
// The stage draws with its own shaders alone, but WebGLRenderer imports the code for every built-in
// material, light and kind of texture, and tree shaking drops no method. All that is here relies on
// how three.js lays its source out, so its version is pinned, and the browser tests use this build.

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const NO_LIGHTS =
  "sun directional point spot rectArea hemi spotLightMap sunShadowMap directionalShadowMap " +
  "pointShadowMap spotShadowMap";

/** What the renderer calls on each module, whatever it draws. */
const STAND_INS = {
  "DFGLUTData.js": "export function getDFGLUT() {}",
  "Frustum.js": "export class Frustum { setFromProjectionMatrix() {} }",
  "FrustumArray.js": "export class FrustumArray {}",
  "ShaderChunk.js": "export const ShaderChunk = {};",
  "ShaderLib.js": "export const ShaderLib = {};",
  "WebGLBackground.js": "export class WebGLBackground { addToRenderList() {} render() {} }",
  "WebGLClipping.js": "export class WebGLClipping { init() { return false; } }",
  "WebGLEnvironments.js": "export class WebGLEnvironments { get() { return null; } dispose() {} }",
  "WebGLLights.js": `export class WebGLLights {
    state = Object.fromEntries("${NO_LIGHTS}".split(" ").map((kind) => [kind, []]));
    setup() {} setupView() {}
  }`,
  "WebGLMaterials.js": "export class WebGLMaterials { refreshMaterialUniforms() {} }",
  "WebGLMorphtargets.js": "export class WebGLMorphtargets {}",
  "WebGLOutput.js": "export class WebGLOutput {}",
  "WebGLShadowMap.js": "export class WebGLShadowMap { enabled = false; render() {} }",
  "WebGLUniformsGroups.js": "export class WebGLUniformsGroups {}",
  "WebXRManager.js":
    "export class WebXRManager { enabled = false; addEventListener() {} getEnvironmentBlendMode() {} }",
};

/** Functions that only what the stage has none of would call. */
const NEVER_CALLED =
  "compile compileAsync copyFramebufferToTexture copyTextureToTexture readRenderTargetPixelsAsync " +
  "renderTransmissionPass setEffects updateWireframeAttribute uploadCubeTexture raycast";

/** Tests whose answer is the same for all that the stage draws. The minifier drops the other branch. */
const CONSTANTS = [
  [/\bparameters\.isRawShaderMaterial\b/g, "true"],
  [
    /\btexture\.is(Compressed\w*|DataArray|Data3D|Framebuffer|HTML|Video|External)Texture\b/g,
    "false",
  ],
  [
    /\bobject\.is(Batched|Instanced|Skinned)Mesh\b|\bobject\.is(Line|Points|Sprite|LOD)\b/g,
    "false",
  ],
  [
    /\b(materialProperties\.needsLights|renderTarget\.isWebGLCubeRenderTarget)\b(?! =[^=])/g,
    "false",
  ],
  [/\bp === \w+_(S3TC|PVRTC|ETC\d|ASTC|BPTC|RGTC\d|EAC)_?\w*Format\b/g, "false"],
];

const METHOD =
  /^\t(?:static |async )?(?!constructor|function|if|for|while|switch)(\w+)\(.*\{\n[\s\S]*?^\t\}\n/gm;
const isClasses = (source) =>
  /^(export )?class /m.test(source) && !/^function \w+\( ?gl/m.test(source);
const propertiesIn = (source) => Array.from(source.matchAll(/\.(\w+)/g), ([, name]) => name);

function trimmed(path) {
  if (basename(path) in STAND_INS) return STAND_INS[basename(path)];
  let source = readFileSync(path, "utf8").replace(/^\t*\/\*\*[\s\S]*?\*\/\n/gm, "");
  const names = NEVER_CALLED.replaceAll(" ", "|");
  const start = `(?:function (?:${names})|this\\.(?:${names}) = (?:async )?function |raycast)`;
  source = source.replace(
    new RegExp(`^((\\t+)${start}\\(.*\\{\\n)[\\s\\S]*?^\\2\\}`, "gm"),
    "$1$2}",
  );
  if (!path.includes("renderers")) return source;
  return CONSTANTS.reduce((text, [test, answer]) => text.replace(test, answer), source);
}

/** The text of each module that our source imports from three.js, and that those import. */
function reachable(ours, folder) {
  const modules = new Map();
  const visit = (path) => {
    if (modules.has(path)) return;
    modules.set(path, trimmed(path));
    for (const [, to] of modules.get(path).matchAll(/^(?:import|\}).* from '(.+)';/gm)) {
      visit(join(dirname(path), to));
    }
  };
  const files = readdirSync(folder, { recursive: true });
  for (const [, names] of ours.matchAll(/import \{([^}]*)\} from "three"/g)) {
    const wanted = names.match(/\w+/g).map((name) => `${name}.js`);
    for (const file of files) if (wanted.includes(basename(file))) visit(join(folder, file));
  }
  return modules;
}

/** Without each method whose name neither our source, nor a method that is kept, mentions. */
function withoutDeadMethods(modules, ours) {
  const classes = [...modules].filter(([, source]) => isClasses(source));
  const methods = classes.flatMap(([, source]) => [...source.matchAll(METHOD)]);
  const rest = [...modules.values()].map((text) =>
    isClasses(text) ? text.replace(METHOD, "") : text,
  );
  const live = new Set(propertiesIn([ours, ...rest].join("\n")));
  // A set visits what is added to it on the way.
  for (const name of live) {
    for (const [body] of methods.filter((method) => method[1] === name)) {
      for (const used of propertiesIn(body)) live.add(used);
    }
  }
  const kept = (source) => source.replace(METHOD, (body, name) => (live.has(name) ? body : ""));
  return new Map([...modules, ...classes.map(([path, source]) => [path, kept(source)])]);
}

export function leanThree(root) {
  const stage = join(root, "src", "stage");
  const ours = readdirSync(stage)
    .map((file) => readFileSync(join(stage, file), "utf8"))
    .join("\n");
  const folder = join(root, "node_modules", "three", "src");
  const modules = withoutDeadMethods(reachable(ours, folder), ours);
  return {
    name: "lean-three",
    setup(bundler) {
      bundler.onResolve({ filter: /^three$/ }, ({ importer }) =>
        importer.startsWith(stage)
          ? { path: join(folder, "Three.js"), sideEffects: false }
          : { errors: [{ text: "Only src/stage imports three.js, since the rest of it is cut." }] },
      );
      bundler.onLoad({ filter: /[\\/]three[\\/]src[\\/]/ }, ({ path }) =>
        modules.has(path) ? { contents: modules.get(path) } : undefined,
      );
    },
  };
}
