// Runs in the page: the two frames that the eye is compared with.
import * as THREE from 'three';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { FilmPass } from 'three/addons/postprocessing/FilmPass.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';

const COPY_VERTEX = `#version 300 es
out vec2 uv;
void main() {
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(2.0 * uv - 1.0, 0, 1);
}`;
const COPY_FRAGMENT = `#version 300 es
precision highp float;
uniform sampler2D source;
in vec2 uv;
out vec4 colour;
void main() { colour = texture(source, uv); }`;

/** The first frame compiles, so it is left out. */
function timeFrames(gl, count, draw) {
  return Array.from({ length: count + 1 }, (_, frame) => {
    const startMs = performance.now();
    draw(frame);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - startMs;
  }).slice(1);
}

/** One bilinear read of a screen-sized texture for each pixel. */
export function timeCopy({ width, height }) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const gl = canvas.getContext('webgl2', { alpha: false, depth: false, antialias: false });
  const program = gl.createProgram();
  for (const [type, text] of [
    [gl.VERTEX_SHADER, COPY_VERTEX],
    [gl.FRAGMENT_SHADER, COPY_FRAGMENT],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  const texels = new Uint8Array(4 * width * height).map((_, at) => at);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return timeFrames(gl, 25, () => gl.drawArrays(gl.TRIANGLES, 0, 3));
}

/** Bands down a sphere's map are rings round its pole: pupil, fibred iris, white. */
function globeMap() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1024, height: 512 });
  const pen = canvas.getContext('2d');
  const band = (ink, x, width, height) => {
    pen.fillStyle = ink;
    pen.fillRect(x, 0, width, height);
  };
  band('#e8ddd4', 0, 1024, 512);
  for (let x = 0; x < 1024; x += 4) band(`hsl(24 55% ${12 + ((x * 7) % 13)}%)`, x, 4, 84);
  band('#000', 0, 1024, 28);
  return Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace });
}

/** An eye from stock parts, in millimetres, framed as the loader frames its own. */
function stockEye() {
  const globe = new THREE.Mesh(
    new THREE.SphereGeometry(12, 64, 48),
    new THREE.MeshStandardMaterial({ map: globeMap(), roughness: 0.3 }),
  );
  const cornea = new THREE.Mesh(
    new THREE.SphereGeometry(7.8, 48, 24, 0, 2 * Math.PI, 0, 0.9).translate(0, 5.5, 0),
    new THREE.MeshPhysicalMaterial({ transmission: 1, ior: 1.376, roughness: 0, thickness: 2 }),
  );
  const eye = new THREE.Group().add(globe, cornea).rotateX(Math.PI / 2);
  const outline = new THREE.Shape().absarc(0, 0, 80, 0, 2 * Math.PI);
  outline.holes.push(new THREE.Path().absellipse(0, 0, 11.5, 5.2, 0, 2 * Math.PI));
  const face = new THREE.Mesh(
    new THREE.ShapeGeometry(outline, 32).translate(0, 0, 12),
    new THREE.MeshStandardMaterial({ color: '#b98566', roughness: 0.55 }),
  );

  const renderer = new THREE.WebGLRenderer();
  const scene = new THREE.Scene().add(eye, face);
  scene.environment = new THREE.PMREMGenerator(renderer).fromScene(new RoomEnvironment()).texture;
  const camera = new THREE.PerspectiveCamera(14, 1, 50, 200).translateZ(114);
  const composer = new EffectComposer(renderer);
  for (const pass of [new RenderPass(scene, camera), new FilmPass(), new OutputPass()])
    composer.addPass(pass);
  document.body.append(renderer.domElement);
  return { eye, renderer, camera, composer };
}

let stock;

export function timeThree({ width, height }) {
  const { eye, renderer, camera, composer } = (stock ??= stockEye());
  renderer.setSize(width, height);
  composer.setSize(width, height);
  camera.aspect = width / height;
  camera.zoom = Math.min(1, (camera.aspect * 25) / 33);
  camera.updateProjectionMatrix();
  return timeFrames(renderer.getContext(), 3, (frame) => {
    eye.rotation.z = 0.03 * frame;
    composer.render();
  });
}
