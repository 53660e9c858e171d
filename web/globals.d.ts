// The types of `window.pegnova`, and of what miniquad's gl.js declares.

/** What the game is showing. The keys beyond `scene` depend on the scene. */
interface Status {
  scene: string;
  [key: string]: unknown;
}

interface Pegnova {
  status(): Status;
  /** Plays a replay, and gives how it ended. That is a promise while the game is loading. */
  verify(bytes: Uint8Array): object | Promise<object>;
}

interface Window {
  pegnova: Pegnova;
  /** Runs a frame, and asks for the next. */
  animation(): void;
  dpi_scale(): number;
  resize(canvas: HTMLCanvasElement, report?: (width: number, height: number) => void): void;
  init_webgl(version: number): void;
}

interface Navigator {
  keyboard: { getLayoutMap(): Promise<Map<string, string>> };
}

/** Covers the game with an explanation of why it cannot go on. */
type ShowProblem = (title: string, advice: string, detail?: string) => void;

/** What the wasm exports. */
interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  focus(focused: boolean): void;
  resize(width: number, height: number): void;
  key_press(letter: number): void;
  mouse_wheel(across: number, up: number): void;
  /** Makes room for bytes from the page, and returns their address. */
  pegnova_inbox(length: number): number;
  /** Answers through the bridge's `reply`. */
  pegnova_status(): void;
  /** Plays the replay in the inbox, and answers through the bridge's `reply`. */
  pegnova_verify(): void;
}

declare var importObject: WebAssembly.Imports;
declare var wasm_exports: GameExports;
declare var wasm_memory: WebAssembly.Memory;
/** The request for the game's next frame. */
declare var animation_frame_timeout: number;
