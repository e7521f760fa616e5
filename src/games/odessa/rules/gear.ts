export const CALIBRES = ["revolver", "pistol", "rifle", "shotgun"] as const;
