/* A fingerprint of a game. It goes member by member, because compilers may leave anything in the
 * padding. */
#include <string.h>

#include "stress.h"

static uint64_t mix(uint64_t digest, uint64_t value) {
    digest = (digest ^ value) * 0x9e3779b97f4a7c15u;
    return digest ^ digest >> 29;
}

uint64_t digest_bytes(uint64_t digest, const void *bytes, uint64_t count) {
    const uint8_t *next = bytes;
    for (uint64_t word; count >= sizeof word; count -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        digest = mix(digest, word);
    }
    while (count-- > 0)
        digest = mix(digest, *next++);
    return digest;
}

static uint64_t digest_tank(uint64_t digest, const scorch_tank *tank) {
    const int figures[] = {tank->x,      tank->y,      tank->angle,  tank->force,
                           tank->energy, tank->shield, tank->weapon, tank->defence,
                           tank->money,  tank->gain,   tank->loss,   tank->standing};
    return DIGEST(DIGEST(digest, figures), tank->stock);
}

uint64_t digest_field(uint64_t digest, const scorch_field *field) {
    const scorch_shell *shell = &field->shell;
    const uint64_t figures[] = {field->random_state, field->cycles, shell->x,     shell->y,
                                shell->vx,           shell->vy,     shell->force, shell->hit};
    digest = DIGEST(DIGEST(digest, figures), field->conditions.wind);
    return DIGEST(DIGEST(digest, field->ground), field->screen);
}

uint64_t digest_game(uint64_t digest, const scorch_game *game) {
    const int figures[] = {game->phase, game->round, game->mover};
    for (int seat = 0; seat < SCORCH_MAX_PLAYERS; seat++)
        digest = digest_tank(digest, &game->tanks[seat]);
    digest = DIGEST(DIGEST(DIGEST(digest, figures), game->sides), game->order);
    return digest_field(digest, &game->field);
}
