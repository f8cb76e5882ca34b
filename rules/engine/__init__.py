"""The rules that every game shares: state, prompts, reaction windows, timers and distances."""
