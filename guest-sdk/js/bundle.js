// Tells jco's bundler that the host provides these modules.

export default { external: [/^termhost:/] }
