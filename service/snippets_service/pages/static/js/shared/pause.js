/**
 * @param {number} ms
 * @returns {Promise<undefined>}
 */
export function pause(ms) {
  return new Promise((resume) => setTimeout(resume, ms));
}
