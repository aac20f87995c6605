/* A stand-in for libcuda.so.1, with the signatures of NVIDIA's cuda.h.
 *
 * FAKE_GPUS: how many GPUs the host has. They are named "Fake A", "Fake B" and so on.
 * FAKE_CUDA_ERROR: what cuInit returns in place of success.
 * FAKE_CUDA_LOG: a file that gets a line for each cuInit and cuCtxSynchronize. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NOT_INITIALIZED = 3, NO_DEVICE = 100, INVALID_CONTEXT = 201, NOT_FOUND = 500 };
static int started, count, physical[8], retained[8], pushed;

static int number(const char *name) { return getenv(name) ? atoi(getenv(name)) : 0; }

static void note(const char *word) {
  FILE *log = getenv("FAKE_CUDA_LOG") ? fopen(getenv("FAKE_CUDA_LOG"), "a") : NULL;
  if (log) fprintf(log, "%s\n", word), fclose(log);
}

int cuInit(unsigned flags) {
  if (started) return 0;
  note("init");
  if (number("FAKE_CUDA_ERROR")) return number("FAKE_CUDA_ERROR");
  const char *visible = getenv("CUDA_VISIBLE_DEVICES");
  char *list = strdup(visible ? visible : "0,1,2,3,4,5,6,7");
  /* As in the real one, the list ends at its first entry that is no GPU. */
  for (char *entry = strtok(list, ","); entry; entry = strtok(NULL, ",")) {
    if (atoi(entry) < 0 || atoi(entry) >= number("FAKE_GPUS")) break;
    physical[count++] = atoi(entry);
  }
  started = count > 0;
  return started ? 0 : NO_DEVICE;
}

int cuGetErrorString(int error, const char **text) {
  *text = error == NO_DEVICE ? "no CUDA-capable device is detected"
                             : "system has unsupported display driver / cuda driver combination";
  return 0;
}

int cuDriverGetVersion(int *version) { return *version = 12040, 0; }
int cuDeviceGetCount(int *n) { return *n = count, started ? 0 : NOT_INITIALIZED; }
int cuDeviceGet(int *device, int ordinal) { return *device = ordinal, 0; }

int cuDeviceGetName(char *name, int size, int device) {
  return snprintf(name, size, "Fake %c", 'A' + physical[device]), 0;
}

int cuDeviceGetUuid_v2(char uuid[16], int device) { return uuid[15] = 1 + physical[device], 0; }

int cuDevicePrimaryCtxRetain(void **context, int device) {
  return *context = &retained[device], retained[device]++, 0;
}

int cuDevicePrimaryCtxRelease_v2(int device) { return retained[device]--, 0; }

int cuDevicePrimaryCtxGetState(int device, unsigned *flags, int *active) {
  return *flags = 0, *active = retained[device] > 0, 0;
}

int cuCtxPushCurrent_v2(void *context) { return pushed = *(int *)context > 0, 0; }
int cuCtxPopCurrent_v2(void **context) { return pushed = 0; }
int cuCtxSynchronize(void) { return note("synchronize"), pushed ? 0 : INVALID_CONTEXT; }

/* Warp gets its functions through this one. */
int cuGetProcAddress(const char *name, void **function, int version, unsigned long long flags) {
  *function = dlsym(dlopen("libcuda.so.1", RTLD_NOW), name);
  return *function ? 0 : NOT_FOUND;
}
