/* `stress FIRST COUNT` plays those matches, each with a field of shots against boxes beside it, and
 * prints a digest of each one's trace. */
#define _XOPEN_SOURCE 700

#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

#include "stress.h"

enum { HANG_SECONDS = 60, USUAL_EVENTS = 1 << 14 };

typedef struct {
    Dice dice;
    uint64_t digest;
    Tally *tally;
} Run;

typedef scorch_status Call(scorch_game *, int, int, scorch_timeline *);

static scorch_status draw_scene(scorch_game *game, int scene, int levels,
                                scorch_timeline *timeline) {
    return scorch_draw_scene(game, scene, (uint8_t)levels, timeline);
}

/* Each buffer is exactly as large as it is said to be, so that ASan sees one event too many. */
static scorch_status record(Run *run, Call *call, scorch_game *game, Command command) {
    const scorch_game before = *game;
    uint32_t room = (uint32_t)PICK(&run->dice, 0, 1, 50, USUAL_EVENTS, USUAL_EVENTS);
    for (bool retried = false;; retried = true) {
        scorch_timeline timeline = {room ? malloc(room * sizeof(scorch_event)) : NULL, room, 0};
        scorch_status status = call(game, command.action, command.item, &timeline);
        if (status == SCORCH_OK) {
            check_timeline(&timeline, &before.field, &game->field);
            run->digest =
                digest_bytes(run->digest, timeline.events, timeline.count * sizeof(scorch_event));
        } else {
            REQUIRE(digest_game(0, game) == digest_game(0, &before));
        }
        free(timeline.events);
        if (status != SCORCH_TIMELINE_FULL)
            return status;
        REQUIRE(!retried && timeline.count > room);
        room = timeline.count;
        run->tally->full_timelines++;
    }
}

/* Now and then with a timeline as well, which must make no difference. */
static scorch_status make_call(Run *run, Call *call, scorch_game *game, Command command) {
    if (!one_in(&run->dice, 20))
        return call(game, command.action, command.item, NULL);
    scorch_game twin = *game;
    scorch_status status = record(run, call, game, command);
    REQUIRE(call(&twin, command.action, command.item, NULL) == status);
    REQUIRE(digest_game(0, &twin) == digest_game(0, game));
    return status;
}

static void draw_scenes(Run *run, scorch_game copy) {
    for (int scenes = 1 + below(&run->dice, 4); scenes > 0; scenes--) {
        int scene = PICK(&run->dice, 0, 1, 2, 2, 3, 4, 4, 5, -1, INT_MAX);
        bool known = scene >= 0 && scene <= SCORCH_SCENE_METER_STEP;
        bool moves = scene == SCORCH_SCENE_PARADE_STEP || scene == SCORCH_SCENE_METER_STEP;
        for (int steps = moves ? PICK(&run->dice, 1, 3, 70) : 1; steps > 0; steps--) {
            Command command = {scene, below(&run->dice, 256)};
            REQUIRE((make_call(run, draw_scene, &copy, command) == SCORCH_OK) == known);
            run->tally->scenes++;
        }
    }
    run->digest = digest_game(run->digest, &copy);
}

/* Counts the rare shots, to show that the matches get to them. */
static void tally_shot(Tally *tally, const scorch_game *game) {
    const scorch_tank *tank = &game->tanks[game->mover];
    bool outside = game->field.muzzle.x < 0 || game->field.muzzle.x >= SCORCH_WIDTH;
    tally->shots++;
    tally->past_180 += tank->angle > 180;
    tally->muzzle_outside += outside;
    tally->dirt_outside += outside && tank->weapon == LIQUID_DIRT;
    tally->soil_on_top += memchr(game->field.ground, 0, SCORCH_WIDTH) != NULL;
}

static void give(Run *run, scorch_game *game, Command command) {
    bool allowed = scorch_allows(game, command.action, command.item);
    if (allowed && command.action == SCORCH_FIRE)
        tally_shot(run->tally, game);
    if (allowed && game->phase == SCORCH_PHASE_RESULTS && command.action == SCORCH_CONTINUE)
        run->tally->finished += game->round == 10 * (game->setup.options.rounds + 1);
    REQUIRE(make_call(run, scorch_apply, game, command) == (allowed ? SCORCH_OK : SCORCH_REFUSED));
    run->tally->commands += allowed;
    run->tally->refusals += !allowed;
}

static uint64_t play(uint64_t number, Tally *tally) {
    Run run = {.dice = {digest_bytes(0, &number, sizeof number)}, .tally = tally};
    scorch_setup setup;
    scorch_art art;
    scorch_game game;
    for (;; tally->refused_setups++) {
        random_setup(&run.dice, &setup);
        random_art(&run.dice, &art);
        if (one_in(&run.dice, 4))
            scribble(&run.dice, &setup, &art);
        if (scorch_start(&game, &setup, &art) == SCORCH_OK)
            break;
    }
    scorch_arsenal original;
    scorch_original_arsenal(&original);
    tally->own_arsenals += memcmp(&original, &setup.arsenal, sizeof original) != 0;
    tally->own_maps += setup.map.has_heights || setup.map.place_count;
    Person person = random_person(&run.dice);
    for (bool over = false; !over;) {
        over = game.phase == SCORCH_PHASE_GAME_OVER;
        if (one_in(&run.dice, over || game.phase == SCORCH_PHASE_READY ? 8 : 1000))
            draw_scenes(&run, game);
        if (one_in(&run.dice, 500))
            run.digest = look_as_an_agent(&run.dice, &game, run.digest);
        bool wild = over || one_in(&run.dice, 20);
        Command command = wild ? wild_command(&run.dice) : legal_command(&run.dice, &person, &game);
        if (command.action == SCORCH_TAKE_SEAT &&
            scorch_allows(&game, command.action, command.item))
            setup.players[next_seat(&game)].level = SCORCH_HUMAN;
        give(&run, &game, command);
        if (over || game.phase == SCORCH_PHASE_TURN)
            run.digest = digest_game(run.digest, &game);
    }
    /* They lie inside the game, where ASan would not see a stray write. */
    REQUIRE(memcmp(game.setup.players, setup.players, sizeof setup.players) == 0);
    REQUIRE(memcmp(&game.field.art, &art, sizeof art) == 0);
    REQUIRE(memcmp(&game.setup.arsenal, &setup.arsenal, sizeof setup.arsenal) == 0);
    return play_field(&run.dice, &art, run.digest, tally);
}

static void print_tally(const Tally *t, uint64_t matches) {
    const struct {
        uint64_t count;
        const char *what;
    } rows[] = {{matches, "matches"},
                {t->finished, "of them played to the last round"},
                {t->own_maps, "with a map of their own"},
                {t->own_arsenals, "with an arsenal of their own"},
                {t->refused_setups, "set-ups refused"},
                {t->commands, "commands obeyed"},
                {t->refusals, "commands refused"},
                {t->full_timelines, "timelines too small"},
                {t->scenes, "scenes"},
                {t->shots, "shots by people"},
                {t->past_180, "of them at more than 180 degrees"},
                {t->muzzle_outside, "from a muzzle off the screen"},
                {t->dirt_outside, "of Liquid Dirt from there"},
                {t->soil_on_top, "with soil up to the top row"},
                {t->field_shots, "shots against boxes"},
                {t->touches, "boxes touched"},
                {t->field_refusals, "calls on a field refused"}};
    for (size_t row = 0; row < sizeof rows / sizeof *rows; row++)
        fprintf(stderr, "%10" PRIu64 " %s\n", rows[row].count, rows[row].what);
}

/* An abort, so that ASan can say where the core is going round. */
static void call_it_a_hang(int signal_number) {
    (void)signal_number;
    abort();
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: stress FIRST COUNT\n", stderr);
        return 2;
    }
    uint64_t first = strtoull(argv[1], NULL, 10), count = strtoull(argv[2], NULL, 10);
    Tally tally = {0};
    signal(SIGVTALRM, call_it_a_hang);
    for (uint64_t number = first; number < first + count; number++) {
        printf("match %" PRIu64 ": ", number);
        fflush(stdout);
        setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = HANG_SECONDS}, NULL);
        printf("%016" PRIx64 "\n", play(number, &tally));
    }
    print_tally(&tally, count);
    return 0;
}
