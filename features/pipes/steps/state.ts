export interface PipesState {
  mazeText: string;
}
