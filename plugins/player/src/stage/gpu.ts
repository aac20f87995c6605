/** The page's one WebGL context. A browser allows 16, so every stage draws here and copies. */

import {
  CustomBlending,
  DepthTexture,
  DoubleSide,
  FrontSide,
  GLSL3,
  type IUniform,
  LessEqualCompare,
  LinearFilter,
  LinearMipmapLinearFilter,
  NoBlending,
  OneFactor,
  RawShaderMaterial,
  RedFormat,
  WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import fragmentShader from "./fragment.glsl";
import vertexShader from "./vertex.glsl";

export const SHADOW_TEXELS = 1024;
export const CONTACT_TEXELS = 256;
/** Milliseconds that the browser gets to restore a lost context. */
const TIMEOUT_MS = 5000;

export interface Mode {
  /** The shaders' switches, with spaces between. */
  defines?: string;
  twoSided?: boolean;
  blends?: boolean;
  /** For what hides nothing: -1 to win against a surface in the same place, and 1 to lose. */
  bias?: number;
}

type ContextListener = (lost: boolean) => void;

/** One set for all materials: each draw sets what it needs just before it happens. */
const uniforms: Record<string, IUniform> = {};
for (const [, names] of (vertexShader + fragmentShader).matchAll(
  /uniform (?:highp )?\w+ (.*?);/g,
)) {
  for (const name of names.split(/, ?/)) uniforms[name] = { value: null };
}

export function setUniforms(values: Record<string, unknown>): void {
  for (const name in values) uniforms[name].value = values[name];
}

function newRenderer(): WebGLRenderer | null {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  // Asked for here because three.js logs an error when it gets none.
  const context = canvas.getContext("webgl2");
  if (!context) return null;
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.autoClear = renderer.sortObjects = false;
  return renderer;
}

let shared: Gpu | null = null;

export class Gpu {
  renderer: WebGLRenderer;
  readonly shadowMap = new WebGLRenderTarget(SHADOW_TEXELS, SHADOW_TEXELS, {
    format: RedFormat,
    depthTexture: Object.assign(new DepthTexture(SHADOW_TEXELS, SHADOW_TEXELS), {
      compareFunction: LessEqualCompare,
      minFilter: LinearFilter,
      magFilter: LinearFilter,
    }),
  });
  readonly contactMap = new WebGLRenderTarget(CONTACT_TEXELS, CONTACT_TEXELS, {
    format: RedFormat,
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
  });
  readonly pickMap = new WebGLRenderTarget(1, 1);
  readonly #materials = new Map<string, RawShaderMaterial>();
  readonly #users = new Set<ContextListener>();

  static get isStarted(): boolean {
    return !!shared;
  }

  /** Null where there is no WebGL 2. */
  static shared(): Gpu | null {
    const renderer = shared ? null : newRenderer();
    if (renderer) shared = new Gpu(renderer);
    return shared;
  }

  private constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.#watch();
  }

  #watch(): void {
    const { renderer } = this;
    const tell = () => {
      if (this.renderer === renderer) for (const listener of this.#users) listener(this.lost);
    };
    renderer.domElement.addEventListener("webglcontextrestored", tell);
    renderer.domElement.addEventListener("webglcontextlost", () => {
      tell();
      this.#replaceLater(TIMEOUT_MS);
    });
  }

  /** A browser that took the context for another canvas may never give it back. */
  #replaceLater(wait: number): void {
    setTimeout(() => {
      if (!this.lost) return;
      const renderer = newRenderer();
      if (!renderer) return this.#replaceLater(2 * wait);
      this.renderer = renderer;
      this.#watch();
      for (const listener of this.#users) listener(false);
    }, wait);
  }

  get lost(): boolean {
    return this.renderer.getContext().isContextLost();
  }

  /** The context and its programs stay for the next page. Its large buffers go with the last user. */
  use(until: AbortSignal, listener: ContextListener): void {
    this.#users.add(listener);
    until.addEventListener("abort", () => {
      this.#users.delete(listener);
      setUniforms({ poses: null, picture: null });
      this.renderer.renderLists.dispose();
      if (this.#users.size) return;
      this.renderer.setSize(1, 1, false);
      for (const target of [this.shadowMap, this.contactMap, this.pickMap]) target.dispose();
    });
  }

  /** Draws into `target` from now on, or into the canvas, and empties it. */
  clear(target: WebGLRenderTarget | null): void {
    this.renderer.setRenderTarget(target);
    this.renderer.state.buffers.color.setClear(0, 0, 0, 0, false);
    this.renderer.state.buffers.depth.setMask(true);
    this.renderer.clear();
  }

  /** Starts a picture. The canvas only grows, so that players of two sizes do not thrash it. */
  begin(width: number, height: number): void {
    const canvas = this.renderer.domElement;
    if (width > canvas.width || height > canvas.height) {
      this.renderer.setSize(Math.max(width, canvas.width), Math.max(height, canvas.height), false);
    }
    this.clear(null);
  }

  copyTo(canvas: HTMLCanvasElement, width: number, height: number): void {
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const source = this.renderer.domElement;
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.clearRect(0, 0, width, height);
    context.drawImage(source, 0, height - source.height);
  }

  material({ defines = "", twoSided = false, blends = false, bias = 0 }: Mode): RawShaderMaterial {
    const key = `${defines} ${twoSided} ${blends} ${bias}`;
    let material = this.#materials.get(key);
    if (!material) {
      material = new RawShaderMaterial({
        glslVersion: GLSL3,
        vertexShader,
        fragmentShader,
        uniforms,
        defines: Object.fromEntries(defines.match(/\w+/g)?.map((name) => [name, 1]) ?? []),
        side: twoSided ? DoubleSide : FrontSide,
        blending: blends ? CustomBlending : NoBlending,
        blendSrc: OneFactor,
        depthWrite: !bias,
        polygonOffset: !!bias,
        polygonOffsetFactor: bias,
        polygonOffsetUnits: 4 * bias,
      });
      this.#materials.set(key, material);
    }
    return material;
  }
}
