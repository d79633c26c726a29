/** How an era's picture technology is run. */
export interface Medium {
  /** The file in `shaders/media/`, without its extension. */
  shader: string;
}
