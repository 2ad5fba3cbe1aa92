/* The virtual clock. It counts the cycles that ANTIC and the interrupts leave to the main program,
 * and turns the original's waits for the beam into the cycles that they idle away. */
#ifndef ENGINE_CLOCK_H
#define ENGINE_CLOCK_H

#include "engine/costs.h"
#include "engine/field.h"

static inline void clock_spend(Field *f, uint32_t cycles) {
    f->cycles += cycles;
}

/* For work done with the display off, when the 6502 has the bus to itself. */
void clock_spend_in_the_dark(Field *f, uint32_t cycles);

void clock_wait_frames(Field *f, int frames);
void clock_wait_ticks(Field *f, int ticks);

/* Whole frames, which the original's wait for a frame falls short of. */
void clock_skip_frames(Field *f, int frames);

#endif
