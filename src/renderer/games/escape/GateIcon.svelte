<svg viewBox="0 0 16 16" width="1em" height="1em" fill="none" stroke="currentColor">
  <path d="M1.5 16V1.5h13V16" stroke-width="2" />
  <path d="M5 2v14M8 2v14M11 2v14M2 6h12M2 12h12" />
</svg>
