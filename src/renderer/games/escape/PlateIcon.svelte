<svg viewBox="0 0 16 16" width="1em" height="1em" fill="currentColor">
  <path d="M5 1h6l4 4v6l-4 4H5l-4-4V5z" fill="none" stroke="currentColor" stroke-width="1.5" />
  <circle cx="8" cy="8" r="3" />
</svg>
