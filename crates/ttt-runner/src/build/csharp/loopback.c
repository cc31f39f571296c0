/* Mono's Windows Forms wakes itself through a TCP connection to itself, and a confined program has
   no network. Loaded before the C library, this makes that connection of local sockets. */
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

/* Makes a call with this process's own local address in place of any Internet address. */
static int with_address(long call, int fd, const struct sockaddr *address, socklen_t length) {
    struct sockaddr_un own = {AF_UNIX};
    if (address->sa_family != AF_INET) return syscall(call, fd, address, length);
    snprintf(own.sun_path + 1, sizeof own.sun_path - 1, "ttt-loopback-%d", getpid());
    return syscall(call, fd, &own, sizeof own);
}

int socket(int family, int type, int protocol) {
    return syscall(SYS_socket, family == AF_INET ? AF_UNIX : family, type, 0);
}

int bind(int fd, const struct sockaddr *address, socklen_t length) {
    return with_address(SYS_bind, fd, address, length);
}

int connect(int fd, const struct sockaddr *address, socklen_t length) {
    return with_address(SYS_connect, fd, address, length);
}

int getsockname(int fd, struct sockaddr *address, socklen_t *length) {
    struct sockaddr_in loopback = {AF_INET, htons(1), {htonl(INADDR_LOOPBACK)}};
    if (*length != sizeof loopback) return syscall(SYS_getsockname, fd, address, length);
    memcpy(address, &loopback, sizeof loopback);
    return 0;
}
