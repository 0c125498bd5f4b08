// A bot for protocol=lines: it makes the move that gains most ground.
//
//   cc -o bot bot.c
//   halma check --engine cmd=./bot protocol=lines

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Where the items of a list begin. The JSON has no spaces outside its strings.
static char *items(char *line, const char *key) { return strchr(strstr(line, key), '[') + 1; }

int main(void) {
    static char line[1 << 16];
    while (fgets(line, sizeof line, stdin)) {
        char *move = items(line, "\"legal\":"), *gain = items(line, "\"gains\":"), *best = move;
        double most = -1e9;
        do {
            // The fraction breaks ties at random.
            double worth = strtod(gain, &gain) + rand() / (RAND_MAX + 1.0);
            if (worth > most) {
                most = worth;
                best = move;
            }
            move += strcspn(move, ",]") + 1;
        } while (*gain++ == ',');
        // Only the move goes to standard output, without its quotes, and at once.
        printf("%.*s\n", (int)strcspn(best + 1, "\""), best + 1);
        fflush(stdout);
    }
    return 0;
}
