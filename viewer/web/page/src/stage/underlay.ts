/** The photograph, straightened and laid on the ground to trace over. */
import { CanvasTexture, Matrix4, Mesh, ShaderMaterial, Vector2 } from "three";
import { rectangle } from "../geometry/plane";
import type { Ground } from "../table/ground";
import { empty, tops } from "./surfaces";

/**
 * The height of what is being traced: so much above the ground beneath it, or so much above the table top.
 * The picture is straightened for that height, so whatever is at it shows in its true place on the plan.
 */
export type Tracing = { lift: number } | { level: number };

export interface Laid {
  picture: HTMLCanvasElement;
  projection: Matrix4;
}

const vertexShader = `
  uniform mat4 lens;
  uniform vec2 tracing;
  varying vec3 seen;
  void main() {
    seen = (lens * vec4(position.xy, position.z * tracing.x + tracing.y, 1.0)).xyz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = `
  uniform sampler2D picture;
  varying vec3 seen;
  void main() {
    vec2 at = seen.xy / seen.z;
    vec3 colour = texture2D(picture, vec2(at.x, 1.0 - at.y)).rgb;
    gl_FragColor = vec4(at == clamp(at, 0.0, 1.0) ? colour : vec3(0.15), 1.0);
  }`;

export class Underlay {
  private readonly uniforms = {
    lens: { value: new Matrix4() },
    tracing: { value: new Vector2() },
    picture: { value: null as CanvasTexture | null },
  };
  readonly mesh = new Mesh(undefined, new ShaderMaterial({ vertexShader, fragmentShader, uniforms: this.uniforms }));

  cover(ground: Ground): void {
    empty(this.mesh);
    this.mesh.geometry = tops([...ground.floors, { polygons: [[rectangle([0, 0], ground.size)]], bottom: 0, top: 0 }]);
  }

  show({ picture, projection }: Laid, tracing: Tracing): void {
    const { uniforms } = this;
    if (uniforms.picture.value?.image !== picture) {
      uniforms.picture.value?.dispose();
      uniforms.picture.value = Object.assign(new CanvasTexture(picture), { anisotropy: 4 });
    }
    uniforms.lens.value = projection;
    uniforms.tracing.value.fromArray("lift" in tracing ? [1, tracing.lift] : [0, tracing.level]);
  }
}
