<script>
  import Layout from './Layout.svelte';
</script>

<Layout><h1>The shop</h1></Layout>
