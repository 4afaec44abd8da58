// Compiles HLSL to DXBC with the d3dcompiler_47.dll beside this program, with the flags that wgpu gives it.
// Each argument is a file named NAME.STAGE.FUNCTION.hlsl.

#define COBJMACROS
#include <d3dcompiler.h>
#include <stdio.h>
#include <windows.h>

static int compile(const char *path) {
    static char source[1 << 20];
    char stage[3], function[64], profile[8];
    FILE *file = fopen(path, "rb");
    if (!file || sscanf(path, "%*[^.].%2[^.].%63[^.]", stage, function) != 2) {
        printf("FAILED to read %s\n", path);
        return 1;
    }
    size_t length = fread(source, 1, sizeof source, file);
    fclose(file);
    snprintf(profile, sizeof profile, "%s_5_1", stage);

    ID3DBlob *code = NULL, *messages = NULL;
    DWORD start = GetTickCount();
    HRESULT result =
        D3DCompile(source, length, path, NULL, NULL, function, profile, D3DCOMPILE_ENABLE_STRICTNESS, 0, &code, &messages);
    if (FAILED(result)) {
        printf("FAILED %s\n%s\n", path, messages ? (char *)ID3D10Blob_GetBufferPointer(messages) : "");
        return 1;
    }
    printf("%6lu ms %7lu bytes  %s\n", GetTickCount() - start, (unsigned long)ID3D10Blob_GetBufferSize(code), path);
    return 0;
}

int main(int count, char **paths) {
    int failed = 0;
    for (int index = 1; index < count; index++) {
        failed |= compile(paths[index]);
        fflush(stdout);
    }
    return failed;
}
