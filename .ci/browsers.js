// The oldest engines on which the Mini App plays.
export default ["chrome >= 87", "safari >= 15.4", "ios_saf >= 15.4", "firefox >= 115"];
