#include "engine/clock.h"

/* A tick is a step of VCOUNT: two scanlines. The picture's ticks come first, then those that the
 * vertical blank interrupt takes whole, then the rest of the blank. The figures come from a
 * loop that counted its own passes at each VCOUNT, in the emulator, during a battle. */
enum {
    TICKS = 156,
    PICTURE_TICKS = 124,
    INTERRUPT_TICKS = 8,
    FIRST_FREE_TICK = PICTURE_TICKS + INTERRUPT_TICKS,
    SEEN_TICKS = TICKS - INTERRUPT_TICKS,
    PICTURE_TICK_CYCLES = 111,
    FREE_TICK_CYCLES = 210,
    PICTURE_CYCLES = PICTURE_TICKS * PICTURE_TICK_CYCLES,
    FRAME_CYCLES = PICTURE_CYCLES + (TICKS - FIRST_FREE_TICK) * FREE_TICK_CYCLES,
    DARK_FRAME_CYCLES = SEEN_TICKS * FREE_TICK_CYCLES,
};

/* Ticks are numbered twice: as VCOUNT has them, and as the program sees them go by. */
static int seen_tick(const Field *f) {
    int cycle = (int)(f->cycles % FRAME_CYCLES);
    if (cycle < PICTURE_CYCLES)
        return cycle / PICTURE_TICK_CYCLES;
    return PICTURE_TICKS + (cycle - PICTURE_CYCLES) / FREE_TICK_CYCLES;
}

static int vcount_of(int seen) {
    return seen < PICTURE_TICKS ? seen : seen + INTERRUPT_TICKS;
}

static int first_seen_from(int vcount) {
    if (vcount < PICTURE_TICKS)
        return vcount;
    return vcount < FIRST_FREE_TICK ? PICTURE_TICKS : vcount - INTERRUPT_TICKS;
}

/* `seen` counts from the start of this frame and may lie in a later one. */
static void idle_until(Field *f, int seen) {
    uint64_t frame = f->cycles / FRAME_CYCLES + (unsigned)(seen / SEEN_TICKS);
    int tick = seen % SEEN_TICKS;
    int cycle = tick < PICTURE_TICKS ? tick * PICTURE_TICK_CYCLES
                                     : PICTURE_CYCLES + (tick - PICTURE_TICKS) * FREE_TICK_CYCLES;
    f->cycles = frame * FRAME_CYCLES + (unsigned)cycle;
}

uint32_t scorch_field_frame(const scorch_field *field) {
    return (uint32_t)(field->cycles / FRAME_CYCLES);
}

void clock_spend_in_the_dark(Field *f, uint32_t cycles) {
    f->cycles += (uint64_t)cycles * FRAME_CYCLES / DARK_FRAME_CYCLES;
}

/* `WaitOneFrame` returns a little higher on the screen than where it was called. */
void clock_wait_frames(Field *f, int frames) {
    enum { EARLIEST_START = 16, TICKS_EARLY = 9 };
    for (int frame = 0; frame < frames; frame++) {
        int vcount = vcount_of(seen_tick(f));
        if (vcount < EARLIEST_START)
            vcount = EARLIEST_START;
        idle_until(f, SEEN_TICKS + first_seen_from(vcount - TICKS_EARLY));
    }
}

/* `ShellDelay` */
void clock_wait_ticks(Field *f, int ticks) {
    idle_until(f, seen_tick(f) + ticks);
}

void clock_skip_frames(Field *f, int frames) {
    f->cycles += (uint64_t)frames * FRAME_CYCLES;
}
