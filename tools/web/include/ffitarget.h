/* What libffi's ffi.h must know of wasm32. It has to agree with the libffi inside Pyodide. */
#ifndef LIBFFI_TARGET_H
#define LIBFFI_TARGET_H

typedef unsigned long ffi_arg;
typedef signed long ffi_sarg;
typedef enum ffi_abi { FFI_FIRST_ABI = 0, FFI_DEFAULT_ABI = 2, FFI_LAST_ABI } ffi_abi;

#define FFI_CLOSURES 1
#define FFI_NATIVE_RAW_API 0
#define FFI_TRAMPOLINE_SIZE 4
#define FFI_EXTRA_CIF_FIELDS unsigned int nfixedargs

#endif
