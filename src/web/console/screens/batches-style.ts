export const BATCHES_STYLE = `
.pair.tops { align-items: start; }
.roles label { display: grid; grid-template-columns: minmax(0, 1fr) minmax(10.5rem, 1fr); gap: .75rem; align-items: center; padding: .45rem 0; border-top: 1px solid var(--line); }
.roles bdi { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.row.state { align-items: center; }
#batches td { vertical-align: middle; }
.scrolls { max-height: 28rem; overflow-y: auto; }
`;
