/** The site's header stays at the top, so whatever else sticks there begins below it. */
export const HEADER_HEIGHT = '60px';

/** Below this width the sidebar becomes a drawer. */
export const NARROW = '@media (max-width: 768px)';
export const PHONE = '@media (max-width: 576px)';
