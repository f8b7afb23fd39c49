// Starts Swagger UI for /api/v1/docs.
SwaggerUIBundle({
  url: "/api/v1/openapi.json",
  dom_id: "#docs",
  deepLinking: true,
  defaultModelsExpandDepth: -1, // Listing every schema would freeze the page for seconds.
  validatorUrl: null,
});
