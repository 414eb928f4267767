/* Fills three gaps in Wine 8, for `scripts/cross windows`. It is never shipped.
 *
 * Built as bcryptprimitives.dll, it is loaded by every Rust program, which needs its ProcessPrng.
 * It then takes the place of two socket functions, whose options quinn-udp needs. */

#include <winsock2.h>
#include <ws2tcpip.h>

/* IP_RECVECN and IPV6_RECVECN */
#define RECEIVE_ECN 50

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
    return SystemFunction036(buffer, (ULONG)length);
}

static int WSAAPI set_option(SOCKET socket, int level, int name, const char *value, int length) {
    BOOL is_ecn = (level == IPPROTO_IP || level == IPPROTO_IPV6) && name == RECEIVE_ECN;
    return is_ecn ? 0 : setsockopt(socket, level, name, value, length);
}

/* Windows lets an IPv4 socket be asked whether it is for IPv6 only. */
static int WSAAPI get_option(SOCKET socket, int level, int name, char *value, int *length) {
    int result = getsockopt(socket, level, name, value, length);
    return level == IPPROTO_IPV6 && name == IPV6_V6ONLY ? 0 : result;
}

static void replace_import(const char *name, void *replacement) {
    void *original = (void *)GetProcAddress(GetModuleHandleA("ws2_32"), name);
    char *program = (char *)GetModuleHandleA(NULL);
    IMAGE_NT_HEADERS *headers = (void *)(program + ((IMAGE_DOS_HEADER *)program)->e_lfanew);
    DWORD imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    for (IMAGE_IMPORT_DESCRIPTOR *library = (void *)(program + imports); library->Name; library++) {
        for (void **slot = (void **)(program + library->FirstThunk); *slot; slot++) {
            DWORD before;
            if (*slot == original && VirtualProtect(slot, sizeof *slot, PAGE_READWRITE, &before)) {
                *slot = replacement;
            }
        }
    }
}

BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void *reserved) {
    if (reason == DLL_PROCESS_ATTACH) {
        replace_import("setsockopt", set_option);
        replace_import("getsockopt", get_option);
    }
    return TRUE;
}
