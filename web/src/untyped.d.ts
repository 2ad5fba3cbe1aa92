declare module "pyodide/pyodide.asm.mjs" {
  const createModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createModule;
}

declare module "gifenc" {
  interface FrameOptions {
    palette?: number[][] | undefined;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
