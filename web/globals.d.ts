// The types of `window.pegnova`, and of what miniquad's gl.js declares.

interface Status {
  scene: string;
  [field: string]: unknown;
}

interface Pegnova {
  status(): Status;
  verify(bytes: Uint8Array): object | Promise<object>;
}

interface Window {
  pegnova: Pegnova;
}

type ShowProblem = (title: string, advice: string, detail?: string) => void;

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  focus(focused: boolean): void;
  pegnova_inbox(length: number): number;
  pegnova_status(): void;
  pegnova_verify(): void;
}

declare var importObject: WebAssembly.Imports;
declare var wasm_exports: GameExports;
declare var wasm_memory: WebAssembly.Memory;
declare var animation_frame_timeout: number;
