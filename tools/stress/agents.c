/* The calls for learning agents. Each buffer is exactly as large as it must be. */
#include <stdlib.h>

#include "agents/picture.h"
#include "agents/sight.h"
#include "stress.h"

static scorch_patch random_patch(Dice *dice) {
    scorch_patch patch = {.colour = (uint8_t)below(dice, 256)};
    patch.top = random_between_ends(dice, -60, 260);
    patch.bottom = patch.top + below(dice, 60);
    patch.left = random_between_ends(dice, -120, 420);
    patch.right = patch.left + below(dice, 60);
    return patch;
}

static uint64_t paint(Dice *dice, const scorch_screen *screen, uint64_t digest) {
    enum { PIXELS = SCORCH_PICTURE_WIDTH * SCORCH_PICTURE_HEIGHT };
    scorch_style style;
    for (size_t n = 0; n < sizeof style; n++)
        ((uint8_t *)&style)[n] = (uint8_t)below(dice, 256);
    style.channels = (uint8_t)PICK(dice, 1, 3);
    scorch_patch patch = random_patch(dice);
    uint8_t *picture = malloc(PIXELS * style.channels);
    scorch_paint(screen, &style, (scorch_colours){1, 2, 3, 255}, &patch, 1, picture);
    int width = random_between_ends(dice, 1, SCORCH_PICTURE_WIDTH);
    int height = random_between_ends(dice, 1, SCORCH_PICTURE_HEIGHT);
    size_t size = (size_t)(width * height);
    uint8_t *small = malloc(size);
    scorch_shrink(picture, small, width, height);
    digest = digest_bytes(digest_bytes(digest, picture, PIXELS * style.channels), small, size);
    free(picture);
    free(small);
    return digest;
}

uint64_t look_as_an_agent(Dice *dice, const scorch_game *game, uint64_t digest) {
    scorch_sight sight;
    scorch_look(game, below(dice, player_count(game)), &sight);

    scorch_game at_once = *game, one_by_one = *game;
    int turns = scorch_play_turns(&at_once);
    for (int turn = 0; turn < turns; turn++)
        REQUIRE(scorch_apply_all(&one_by_one, (const uint8_t[]){SCORCH_CONTINUE, 0}, 1) == 1);
    REQUIRE(digest_game(0, &at_once) == digest_game(0, &one_by_one));
    return paint(dice, &game->field.screen, DIGEST(digest, sight));
}
